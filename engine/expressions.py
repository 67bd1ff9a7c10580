"""The small expression language of scenarios. It borrows Python's syntax, and is interpreted, never run."""

import ast
import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, is_dataclass
from functools import lru_cache
from typing import Any

from ruleproof.engine.codec import MOST_ITEMS, field_types
from ruleproof.engine.errors import InputError, LimitExceeded, unknown_name
from ruleproof.engine.play import Event

LONGEST_EXPRESSION = 400
_LARGEST_NUMBER = 10**9

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "len": len,
    "min": min,
    "max": max,
    "ids": lambda items: [_member(item, "id") for item in items],
}
_TALLIES = {"count": 1, "total": 2, "last": 2}  # with their number of positional arguments


@dataclass(frozen=True)
class Tally:
    """A running figure over events, such as `total('wounded', 'wounds', figure='rat')`."""

    function: str
    kind: str
    fact: str
    where: tuple[tuple[str, object], ...]

    @property
    def start(self) -> Any:
        return None if self.function == "last" else 0

    def after(self, value: Any, events: Iterable[Event]) -> Any:
        for event in events:
            if event.kind != self.kind or any(self._fact(event, name) != v for name, v in self.where):
                continue
            if self.function == "count":
                value += 1
            elif self.function == "last":
                value = self._fact(event, self.fact)
            elif isinstance(amount := self._fact(event, self.fact), int):
                value += amount
            else:
                raise InputError("“{name}” is not a number.", name=self.fact)
        return value

    def _fact(self, event: Event, name: str) -> Any:
        if name not in event.facts:
            raise unknown_name(name, event.facts).at(self.kind)
        return event.facts[name]


Scope = Mapping[Any, Any]  # by name, and by Tally
_Compiled = Callable[[Scope], Any]


class Expression:
    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_EXPRESSION:
            raise LimitExceeded("The text is longer than {limit} characters.", limit=LONGEST_EXPRESSION)
        self.text = text
        self.names: set[str] = set()
        self.tallies: list[Tally] = []
        try:
            self._value = self._compile(ast.parse(text.strip(), mode="eval").body)
        except InputError:
            raise
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise self._unreadable() from None

    def value(self, scope: Scope) -> Any:
        """`scope` holds the names, and each of `tallies` with its figure so far."""
        try:
            return self._value(scope)
        except (TypeError, LookupError, ArithmeticError, ValueError, RecursionError) as error:
            if isinstance(error, InputError):
                raise error.at(self.text[:60]) from None
            raise InputError("Cannot work out “{text}” from these values.", text=self.text) from None

    def _unreadable(self) -> InputError:
        return InputError("Cannot read the expression “{text}”.", text=self.text)

    def _compile(self, node: ast.expr) -> _Compiled:
        match node:
            case ast.Constant(value=str() | int() | None as constant):
                return lambda scope: constant
            case ast.Name(id="true" | "false" | "null" as word):
                return lambda scope: {"true": True, "false": False, "null": None}[word]
            case ast.Name(id=name):
                self.names.add(name)
                return lambda scope: _look_up(scope, name)
            case ast.Attribute(value=owner, attr=name):
                return self._call(lambda item: _member(item, name), owner)
            case ast.Subscript(value=owner, slice=key):
                return self._call(lambda item, k: _member(item, k) if type(k) is str else item[k], owner, key)
            case ast.List(elts=items):
                return self._call(lambda *values: list(values), *items)
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return self._call(lambda a, b: _arithmetic(_OPERATORS[type(op)], a, b), left, right)
            case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _OPERATORS:
                return self._call(_OPERATORS[type(sign)], operand)
            case ast.Compare(left=left, ops=[test], comparators=[right]) if type(test) in _OPERATORS:
                return self._call(_OPERATORS[type(test)], left, right)
            case ast.BoolOp(op=joiner, values=values):
                parts, join = [*map(self._compile, values)], all if isinstance(joiner, ast.And) else any
                return lambda scope: join(part(scope) for part in parts)
            case ast.IfExp(test=condition, body=body, orelse=otherwise):
                holds, first, second = map(self._compile, (condition, body, otherwise))
                return lambda scope: first(scope) if holds(scope) else second(scope)
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]) if name in _FUNCTIONS:
                return self._call(_FUNCTIONS[name], *arguments)
            case ast.Call(func=ast.Name(id=name)) if len(node.args) == _TALLIES.get(name):
                return self._tally(name, node)
        raise self._unreadable()

    def _call(self, function: Callable[..., Any], *nodes: ast.expr) -> _Compiled:
        arguments = [self._compile(node) for node in nodes]
        return lambda scope: function(*[argument(scope) for argument in arguments])

    def _tally(self, function: str, call: ast.Call) -> _Compiled:
        def fixed(node: ast.expr) -> Any:
            value = self._compile(node)({})
            return tuple(value) if isinstance(value, list) else value

        try:
            kind, fact, *_ = [*map(fixed, call.args), ""]
            where = tuple((str(word.arg), fixed(word.value)) for word in call.keywords)
            tally = Tally(function, kind, fact, where)
            hash(tally)
        except (TypeError, LookupError, ArithmeticError):
            raise self._unreadable() from None
        self.tallies.append(tally)
        return lambda scope: scope[tally]


@lru_cache(maxsize=4096)
def expression(text: str) -> Expression:
    return Expression(text)


def fill(template: Any, scope: Scope) -> Any:
    """A copy of plain data in which each text that starts with `$` is replaced by its value."""
    if isinstance(template, str):
        return expression(template[1:]).value(scope) if template.startswith("$") else template
    if isinstance(template, Mapping):
        return {key: fill(value, scope) for key, value in template.items()}
    if isinstance(template, list | tuple):
        return [fill(item, scope) for item in template]
    return template


def _look_up(scope: Scope, name: str) -> Any:
    if name not in scope:
        raise unknown_name(name, (known for known in scope if isinstance(known, str)))
    return scope[name]


def _member(owner: Any, name: str) -> Any:
    """A field or property of a state's part, or the item of a tuple that has this id."""
    if is_dataclass(owner):
        kind: type = type(owner)
        if name in field_types(kind) or (
            not name.startswith("_") and isinstance(getattr(kind, name, None), property)
        ):
            return getattr(owner, name)
        raise unknown_name(name, field_types(kind))
    items = {item.id: item for item in owner if hasattr(item, "id")}
    if name not in items:
        raise unknown_name(name, items)
    return items[name]


def _arithmetic(function: Callable[..., Any], left: Any, right: Any) -> Any:
    for many, times in ((left, right), (right, left)):
        repeated = function is operator.mul and not isinstance(many, int)
        if repeated and (not isinstance(many, list) or any(isinstance(item, list) for item in many)):
            raise TypeError  # only flat lists repeat, so a value cannot grow faster than its text
        if repeated and len(many) * times > MOST_ITEMS:
            raise LimitExceeded("The list has more than {limit} items.", limit=MOST_ITEMS)
    value = function(left, right)
    if isinstance(value, int) and abs(value) > _LARGEST_NUMBER:
        raise OverflowError
    return value
