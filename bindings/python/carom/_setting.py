"""An attribute of a body that stands for one field of its settings."""

from typing import Generic, overload

from . import _native as native
from ._codecs import Codec, Read, Written
from ._core import Handle
from ._library import Function, bare, lib


class HasSettings(Handle):
    __slots__ = ()

    def _info(self) -> native.CaromBodyInfo:
        return self._world._get(lib.carom_body_get_info, native.CaromBodyInfo, self._id)


class Setting(Generic[Read, Written]):
    """The field of `CaromBodyInfo` with the attribute's name. `fields` lists what a `setter` of several takes."""

    def __init__(self, codec: Codec[Read, Written], setter: Function, doc: str, fields: tuple[str, ...] = ()) -> None:
        self.codec, self._setter, self._fields = codec, setter, fields
        self._bare_setter = getattr(bare, setter.__name__)
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, body: None, owner: type) -> "Setting[Read, Written]": ...
    @overload
    def __get__(self, body: HasSettings, owner: type) -> Read: ...
    def __get__(self, body: HasSettings | None, owner: type) -> "Read | Setting[Read, Written]":
        return self if body is None else self.codec.decode(body._world, getattr(body._info(), self._name))

    def __set__(self, body: HasSettings, value: Written) -> None:
        world = body._world
        raw = self.codec.encode(world, self._name, value)
        if self._fields:
            info = body._info()
            setattr(info, self._name, raw)
            body._call(self._setter, *(getattr(info, field) for field in self._fields))
        elif type(raw) is not native.CaromVec3:
            body._call(self._setter, raw)
        elif status := self._bare_setter(world._owner, body._raw_id, raw):
            raise world._failure(status)
