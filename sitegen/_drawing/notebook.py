"""A figure's bytes, with the methods by which Jupyter and its kin ask how to show a value."""

from base64 import b64encode


class Shown(bytes):
    def __repr__(self) -> str:
        """A notebook stores this text beside the picture, and would take all of b'…'."""
        return f"<sitegen figure, {len(self):,} bytes>"


class Svg(Shown):
    def _repr_svg_(self) -> str:
        return self.decode()


class Png(Shown):
    def _repr_png_(self) -> bytes:
        return bytes(self)


class Gif(Shown):
    def _repr_html_(self) -> str:
        return f'<img alt="" src="data:image/gif;base64,{b64encode(self).decode()}">'


class Markdown(Shown):
    def _repr_markdown_(self) -> str:
        return self.decode()


DISPLAYED: dict[str, type[bytes]] = {"svg": Svg, "png": Png, "gif": Gif, "markdown": Markdown}
