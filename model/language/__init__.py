"""What a language folder in data/ holds, loaded: its lexicon and its grammars."""
