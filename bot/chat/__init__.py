"""What the bot says: the catalogues, and the screens and buttons made from them."""
