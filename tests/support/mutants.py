"""Small changes to a function's source, each of which ought to change what it answers."""

import ast
import copy
import inspect

_OPPOSITES = {
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Gt: ast.LtE,
    ast.LtE: ast.Gt, ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is,
}  # fmt: skip
_WORDS = {"max": "min", "min": "max", "dealer": "non-dealer", "show": "redeal"}
_WRAPS = (
    "not {}", "{} + 1", "1 - {}", "{}[::-1]", "{}[:1]", "{}[1:]",
    "[[{{0: 2, 2: 0}}.get(seat, seat) for seat in side] for side in {}]",
    "[[{{0: 1, 1: 0}}.get(seat, seat) for seat in side] for side in {}]",
)  # fmt: skip


def _changes(node, parameters):
    match node:
        case ast.Constant(value=bool() as truth):
            yield ast.Constant(not truth)
        case ast.Constant(value=int() as number):
            yield from map(ast.Constant, dict.fromkeys((number - 1, number + 1, 1)))
        case ast.Constant(value=str() as word) if word in _WORDS:
            yield ast.Constant(_WORDS[word])
        case ast.keyword(arg=name) if name in parameters:
            yield ast.keyword(name, ast.Name(name))
        case ast.Name(id="max" | "min" as name):
            yield ast.Name(_WORDS[name])
        case ast.Compare(left, [first, *others], comparators):
            yield ast.Compare(left, [_OPPOSITES[type(first)](), *others], comparators)
        case ast.IfExp(test, body, orelse):
            yield ast.IfExp(test, orelse, body)
        case ast.Attribute(attr="suit"):
            yield ast.Constant("♥")
        case ast.Return(value):
            others = [wrap.format(f"({ast.unparse(value)})") for wrap in _WRAPS] + parameters
            yield from (ast.parse(f"return {other}").body[0] for other in others)


def mutants(function):
    """Yield the function's source with one thing changed, in many ways."""
    [tree] = ast.parse(inspect.getsource(function)).body
    tree.decorator_list, tree.body = [], tree.body[1:]
    parameters = [each.arg for each in tree.args.args]
    nodes = [node for statement in tree.body for node in ast.walk(statement)]
    for node in nodes:
        for change in _changes(node, parameters):
            yield ast.unparse(copy.deepcopy(tree, {id(node): change}))
