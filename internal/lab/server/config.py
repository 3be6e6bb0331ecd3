"""Puts the classes of gridlab_cells.py in the place of Jupyter's own."""

import os
import sys

sys.path.append(os.path.dirname(__file__))  # the modules lie beside this file

# Jupyter supplies get_config when it reads this file.
server = get_config().ServerApp  # type: ignore[name-defined]  # noqa: F821
server.kernel_websocket_connection_class = "gridlab_cells.OneCellAtATime"
server.contents_manager_class = "gridlab_cells.Files"
