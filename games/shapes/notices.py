"""The base of a notice's data. It is here, below the app `notices`, as webhooks carry it too."""

from collections.abc import Collection
from functools import cache
from typing import Any, ClassVar, Literal

from pydantic import create_model
from pydantic.alias_generators import to_pascal, to_snake

from apikit.shapes import WITHOUT_SOURCE, Shape


class NoticeData(Shape):
    """What a notice tells. Name people by their ids: a name would outlive its user's deletion."""

    notice_type: ClassVar[str]
    """`match_opened` for the class `MatchOpened`, unless it sets another. It is stored."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "notice_type" not in vars(cls):
            cls.notice_type = to_snake(cls.__name__)
        if notice_types.cache_info().currsize:
            raise TypeError(f"Import {cls.__module__} in its app's `ready`: routes list {cls}.")
        if not cls.__name__.startswith("_"):
            _defined[cls.notice_type] = cls


_defined: dict[str, type[NoticeData]] = {}


@cache
def notice_types() -> dict[str, type[NoticeData]]:
    """Those of all apps, by name. Call it only once the apps are ready."""
    return dict(sorted(_defined.items()))


def envelopes(
    base: type[Shape], suffix: str, without: Collection[str] = ()
) -> dict[str, type[Shape]]:
    """For the OpenAPI document: by type of notice, `base` with its `type` and `data` made exact."""

    def envelope(name: str, data: type[NoticeData]) -> type[Shape]:
        fields: dict[str, Any] = {"type": Literal[name], "data": data}
        return create_model(
            to_pascal(name) + suffix,
            __base__=base,
            __doc__=data.__doc__,
            __cls_kwargs__=WITHOUT_SOURCE,
            **fields,
        )

    types = notice_types().items()
    return {name: envelope(name, data) for name, data in types if name not in without}
