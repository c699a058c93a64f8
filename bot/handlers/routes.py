"""The one place that lists every handler of the private chat, and who may reach it."""

from bot.chat.presses import Action
from bot.handlers import choices, flags, guidance, learners, membership, practice, privacy, progress
from bot.handlers.turn import Handler, Turn
from bot.handlers.tutors import (
    adding,
    classes,
    homework,
    reports,
    review,
    roles,
    uploads,
    worksheets,
)
from bot.store.accounts import Expecting


async def start(turn: Turn, payload: str) -> None:
    if payload.startswith(membership.JOIN_LINK):
        await membership.join(turn, payload.removeprefix(membership.JOIN_LINK))
    elif payload.startswith(roles.INVITE_LINK):
        await roles.accept(turn, payload.removeprefix(roles.INVITE_LINK))
    else:
        await choices.greet(turn, payload)


# In the order of the menu that Telegram shows: the most used first.
STUDENT_COMMANDS: dict[str, Handler] = {
    "problem": practice.new_problem,
    "hint": practice.hint,
    "solution": practice.solution_typed,
    "topic": choices.topic,
    "difficulty": choices.difficulty,
    "level": choices.level,
    "progress": progress.progress,
    "mistakes": progress.mistakes,
    "homework": membership.my_homework,
    "class": membership.my_classes,
    "language": choices.language,
    "who": learners.who,
    "flag": flags.flag_typed,
    "help": guidance.show_help,
    "privacy": privacy.privacy,
    "forget": privacy.forget,
    "start": start,
}
# For a tutor, these come before any of the same name above.
TUTOR_COMMANDS: dict[str, Handler] = {
    "class": classes.class_typed,
    "homework": homework.homework,
    "report": reports.report,
    "review": review.review_problem,
    "add": adding.add,
    "worksheet": worksheets.worksheet,
    "invite": roles.invite,
}
COMMANDS = tuple(dict.fromkeys([*TUTOR_COMMANDS, *STUDENT_COMMANDS]))
# In no menu, because they are for groups.
STRAY_COMMANDS: dict[str, Handler] = {"quiz": guidance.groups_only, "stop": guidance.groups_only}

# These work only for the learner they were made for, and not for the next one to take the phone.
PERSONAL_BUTTONS: dict[Action, Handler] = {
    Action.WELCOME: choices.welcome,
    Action.BEGIN: choices.begin,
    Action.PRACTISE: practice.practise,
    Action.NEXT: practice.next_problem,
    Action.SKIP: practice.skip,
    Action.HINT: practice.hint,
    Action.SOLUTION: practice.solution_tapped,
    Action.MISTAKES: progress.mistakes,
    Action.REVISE: progress.revise,
    Action.PROGRESS: progress.progress,
    Action.FOCUS: choices.focus,
    Action.LANGUAGE: choices.language,
    Action.LEVEL: choices.level,
    Action.DIFFICULTY: choices.difficulty,
    Action.TOPIC: choices.topic,
    Action.RENAME: learners.ask_new_name,
    Action.FORGET: privacy.forget,
    Action.JOIN: membership.join,
    Action.MY_CLASSES: membership.my_classes,
    Action.LEAVE: membership.leave,
    Action.MY_HOMEWORK: membership.my_homework,
    Action.DO_HOMEWORK: membership.do_homework,
    Action.PAUSE: choices.pause,
}
SHARED_BUTTONS: dict[Action, Handler] = {
    Action.FLAG: flags.flag_tapped,
    Action.CAUSE: flags.cause_tapped,
    Action.NOTE: flags.ask_note,
    Action.WHO: learners.who,
    Action.SWITCH: learners.switch,
    Action.ADD_LEARNER: learners.ask_new_learner,
    Action.MENU: guidance.show_menu,
    Action.HELP: guidance.show_help,
    Action.CANCEL: guidance.cancel,
    Action.PRIVACY: privacy.privacy,
}
TUTOR_BUTTONS: dict[Action, Handler] = {
    Action.TOOLS: guidance.show_tools,
    Action.REVIEW: review.review_problem,
    Action.KEEP: review.keep,
    Action.WITHDRAW: review.withdraw,
    Action.WITHDRAW_WORDING: review.withdraw_wording,
    Action.RESTORE: review.restore,
    Action.MARKS: review.marks,
    Action.OVERRULE: review.overrule,
    Action.REWRITE: adding.rewrite,
    Action.FIX_KEY: adding.fix_key,
    Action.ADD_PROBLEM: adding.add,
    Action.PROPOSAL: adding.show_again,
    Action.ACCEPT: adding.accept,
    Action.USE_MENDED: adding.use_mended,
    Action.KEEP_TEXT: adding.keep_text,
    Action.OWN_KEY: adding.own_key,
    Action.READERS_KEY: adding.readers_key,
    Action.REFILE: adding.refile,
    Action.REGRADE: adding.regrade,
    Action.DISCARD: adding.discard,
    Action.ACCEPT_ALL: uploads.accept_all,
    Action.GO_THROUGH: uploads.go_through,
    Action.INVITE: roles.invite,
    Action.REVOKE: roles.revoke,
    Action.TUTORS: roles.list_tutors,
    Action.DISMISS: roles.dismiss,
    Action.CLASSES: classes.class_typed,
    Action.CLASS: classes.show,
    Action.NAME_CLASS: classes.ask_name,
    Action.CLASS_LEVEL: classes.set_level,
    Action.NEW_LINK: classes.renew_link,
    Action.CLOSE_CLASS: classes.close,
    Action.REQUESTS: classes.requests,
    Action.APPROVE: classes.approve,
    Action.APPROVE_ALL: classes.approve_all,
    Action.REFUSE: classes.refuse,
    Action.STUDENTS: classes.students,
    Action.EXPEL: classes.expel,
    Action.SET_HOMEWORK: homework.homework,
    Action.UNSET_HOMEWORK: homework.unset,
    Action.REPORT: reports.report,
    Action.BY_STUDENT: reports.by_student,
    Action.HOMEWORK_REPORT: reports.homework_report,
    Action.WORKSHEET: worksheets.worksheet,
}
BUTTONS = PERSONAL_BUTTONS | SHARED_BUTTONS | TUTOR_BUTTONS

STUDENT_PROMPTS: dict[Expecting, Handler] = {
    Expecting.NEW_LEARNER: learners.switch_or_add,
    Expecting.NEW_NAME: learners.rename,
    Expecting.FLAG_NOTE: flags.note_typed,
    Expecting.REGISTER_NAME: membership.name_typed,
}
TUTOR_PROMPTS: dict[Expecting, Handler] = {
    Expecting.CLASS_NAME: classes.name_typed,
    Expecting.PROBLEM: adding.text_typed,
    Expecting.KEY: adding.key_typed,
}
