package jupyter

import (
	_ "embed"
	"os"
	"path/filepath"
)

var (
	// interruptScript runs the kernel, and passes an interrupt on to all that a cell started.
	//
	//go:embed python/interrupt.py
	interruptScript string

	// configScript is the part of the server's config.py that finds the extension.
	//
	//go:embed python/config.py
	configScript []byte

	//go:embed python/gridlab_export.py
	exportScript []byte
)

// exportExtension is the server extension behind File > Save and Export > HTML.
const exportExtension = "gridlab_export"

// writeExportExtension puts the extension in the folder of a server's config.json.
func writeExportExtension(dir string) error {
	return os.WriteFile(filepath.Join(dir, exportExtension+".py"), exportScript, 0o600)
}
