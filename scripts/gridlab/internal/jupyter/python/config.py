"""Settings that let the server import the extension that lies beside them."""

import os
import sys

sys.path.append(os.path.dirname(__file__))
