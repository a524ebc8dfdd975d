"""The platforms that `--for` names."""

from sitegen._export.platforms.hexo import Hexo
from sitegen._export.platforms.hugo import Hugo
from sitegen._export.platforms.luogu import Luogu
from sitegen._export.platforms.platform import Platform

PLATFORMS: dict[str, type[Platform]] = {"luogu": Luogu, "hugo": Hugo, "hexo": Hexo}
