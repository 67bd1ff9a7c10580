"""YAML as the project reads it: `no`, `on` and dates stay text, and a repeated key is an error."""

import re
from typing import Any

import yaml

from ruleproof.engine.errors import InputError

_BaseLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_BaseLoader):  # type: ignore[misc]
    yaml_implicit_resolvers: dict[str, Any] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    error = InputError("“{name}” is given twice.", name=key.value)
                    raise error.at(f"line {key.start_mark.line + 1}")
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern, _starts in (
    ("bool", r"true|false|True|False|TRUE|FALSE", "tfTF"),
    ("int", r"[-+]?(?:0|[1-9][0-9]{0,17})", "-+0123456789"),
    ("null", r"null|~|", ["n", "~", ""]),
    ("merge", r"<<", "<"),
):
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^(?:{_pattern})$"), list(_starts))


def parse_yaml(text: str) -> Any:
    try:
        return yaml.load(text, _Loader)
    except yaml.YAMLError as cause:
        error = InputError("This is not valid YAML: {reason}.", reason=getattr(cause, "problem", cause))
        mark = getattr(cause, "problem_mark", None)
        raise (error.at(f"line {mark.line + 1}") if mark else error) from None
