"""A figure's bytes, with the methods by which Jupyter and its kin ask how to show a value."""

from base64 import b64encode


class Svg(bytes):
    def _repr_svg_(self) -> str:
        return self.decode()


class Png(bytes):
    def _repr_png_(self) -> bytes:
        return bytes(self)


class Gif(bytes):
    def _repr_html_(self) -> str:
        return f'<img alt="" src="data:image/gif;base64,{b64encode(self).decode()}">'


class Markdown(bytes):
    def _repr_markdown_(self) -> str:
        return self.decode()


DISPLAYED: dict[str, type[bytes]] = {"svg": Svg, "png": Png, "gif": Gif, "markdown": Markdown}


def displayable(data: bytes, kind: str) -> bytes:
    return DISPLAYED.get(kind, bytes)(data)
