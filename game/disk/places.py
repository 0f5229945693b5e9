"""Where things are: the install's own folders, and the user's."""

import sys
from pathlib import Path

from platformdirs import PlatformDirs

IS_DOWNLOAD: bool = getattr(sys, "frozen", False)  # built by tools/dist, with its own Python
# A download has these two folders beside its program, where players can find them.
_INSTALL = Path(sys.executable).parent if IS_DOWNLOAD else Path(__file__).resolve().parents[2]
ASSETS = _INSTALL / "assets"
CONFIG = _INSTALL / "config"
_APP = "shliff-shloff"


class Places:
    """The paths of the user's files: under `data_dir`, or in the platform's usual folders.

    They are fixed here, so a user's bot cannot move them by changing directory or environment.
    """

    def __init__(self, data_dir: Path | None = None) -> None:
        if data_dir is None:
            usual = PlatformDirs(_APP, appauthor=False)
            data, config, logs = usual.user_data_path, usual.user_config_path, usual.user_log_path
        else:
            data, config, logs = data_dir, data_dir, data_dir / "logs"
        data, config, logs = data.absolute(), config.absolute(), logs.absolute()
        self.data = data
        self.settings = config / "settings.yaml"
        self.remembered = data / "remembered.yaml"
        self.saves = data / "saves"
        self.games = data / "games"
        self.tables = data / "tables"  # players' own tables for the Tour
        self.logs = logs
