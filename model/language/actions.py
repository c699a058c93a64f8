"""The part of a rule after `=>`: which relation it states, and of which roles.

Actions look like Python but are never run as Python: they can only name roles and call relations.
"""

import ast
import inspect
import operator
from collections.abc import Callable, Collection, Mapping
from typing import Any

Relations = Mapping[str, Callable[..., Any]]
Action = Callable[[Mapping[str, Any]], Any]
"""From the values of a rule's roles to its meaning. A role that did not occur is missing."""

_OPERATORS: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


def compile_action(source: str, roles: Collection[str], relations: Relations) -> Action:
    """Raises ValueError unless the action uses every role and fits its relations."""
    if source in relations and source not in roles:
        relation = relations[source]
        _check_call(source, relation, 0, roles)
        return lambda values: relation(**values)
    try:
        tree = ast.parse(source, mode="eval").body
    except SyntaxError as error:
        raise ValueError(f"cannot read the action {source!r}") from error
    named = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    if unused := set(roles) - named:
        raise ValueError(f"the action ignores {', '.join(sorted(unused))}")
    return _compile(tree, roles, relations)


def _compile(node: ast.expr, roles: Collection[str], relations: Relations) -> Action:
    def each(nodes: list[ast.expr]) -> list[Action]:
        return [_compile(child, roles, relations) for child in nodes]

    match node:
        case ast.Name(id=role) if role in roles:
            return lambda values: values.get(role)
        case ast.Constant(value=constant):
            return lambda _: constant
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            (inner,) = each([operand])
            return lambda values: -inner(values)
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            apply, (first, second) = _OPERATORS[type(sign)], each([left, right])
            return lambda values: apply(first(values), second(values))
        case ast.Tuple(elts=elements):
            parts = each(elements)
            return lambda values: tuple(part(values) for part in parts)
        case ast.Call(func=ast.Name(id=name), args=args, keywords=keywords) if name in relations:
            relation, names = relations[name], [str(keyword.arg) for keyword in keywords]
            _check_call(name, relation, len(args), names)
            by_place = each(args)
            by_name = list(zip(names, each([word.value for word in keywords]), strict=True))
            return lambda values: relation(
                *(part(values) for part in by_place), **{key: part(values) for key, part in by_name}
            )
    raise ValueError(f"{ast.unparse(node)} is neither a role nor a call to a relation")


def _check_call(
    name: str, relation: Callable[..., Any], count: int, keywords: Collection[str]
) -> None:
    try:
        inspect.signature(relation).bind(*range(count), **dict.fromkeys(keywords))
    except TypeError as error:
        raise ValueError(f"{name}: {error}") from error
