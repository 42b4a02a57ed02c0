"""Stating, learning, retracting and saving."""

from pathlib import Path

from verbkb.errors import InputError, StorageError
from verbkb.knowledge import folder
from verbkb.knowledge.state import State
from verbkb.knowledge.statements import Said, Statement, SwitchedOff
lazy from verbkb.rules.dictionaries import read_dictionary
lazy from verbkb.rules.learning import Lesson


def state_one(state: State, statement: Statement) -> str:
    """Add a statement and return its id, or raise the reason why it cannot be used."""
    if refused := state.change([statement]):
        raise refused[statement.id]
    return statement.id


def learn(state: State, path: Path) -> list[Lesson | InputError]:
    """Add the readable definitions of a file; return a lesson or an error for each row."""
    rows = list(read_dictionary(path))
    with state.locked():
        refused = state.change((row for row in rows if not isinstance(row, InputError)), wait=False)
        with state.parts() as parts:
            lessons = parts.lessons
    results: list[Lesson | InputError] = []
    for row in rows:
        if isinstance(row, InputError):
            results.append(row)
        elif row.id in refused:
            results.append(InputError(f"line {row.line}: {row.verb}: {refused[row.id]}"))
        else:
            results.append(lessons[row.id])
    return results


def retract(state: State, identifier: str) -> str | None:
    """Remove a statement; or switch off a rule, and return the id of that statement."""
    if not isinstance(identifier, str):
        raise InputError(f"an id is text, not {identifier!r}")
    with state.locked():
        if identifier in state.said:
            state.change(removed=[identifier])
            return None
        with state.parts() as parts:
            rule = parts.rule(identifier)
            if rule is None:
                raise InputError(
                    f"no statement or rule has the id {identifier!r}; a proof shows the id of"
                    " each rule, and `statements` those of your own"
                )
            switch = SwitchedOff(identifier, f"{rule.head.verb}: {parts.rule_text(rule)}")
        return state_one(state, switch)


def save(state: State, target: Path, base: Said | None, overwrite: bool) -> Said:
    """Save to a folder that held ``base`` when it was last seen, and return what it holds now."""
    with state.locked(), folder.writing(target) as theirs:
        if base is not None and not overwrite and folder.is_saved(target):
            _join(state, folder.merged(base, state.said, theirs), target)
        elif not overwrite and (unseen := theirs.keys() - state.said.keys()):
            raise StorageError(
                f"{target} holds {len(unseen)} statements that this knowledge base does not;"
                " load it and add to it, or replace it with overwrite=True (--overwrite)"
            )
        folder.write(target, state.said, state.facts())
        return state.said


def _join(state: State, said: Said, target: Path) -> None:
    """Take over another writer's changes, unless they conflict with ours."""
    mine = state.said
    if said == mine:
        return
    added = [each for key, each in said.items() if mine.get(key) != each]
    if refused := state.change(added, mine.keys() - said.keys()):
        state.change(mine.values(), state.said.keys() - mine.keys())
        key, problem = min(refused.items())
        raise StorageError(
            f"nothing was saved: another writer has put {said[key]} in {target}, and {problem}"
        )
