// Package hangul finds a Korean font on the system, for the formats in which
// gridlab draws the letters itself.
package hangul

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/font"
)

// ErrNoFont means that the system has no font with Hangul.
var ErrNoFont = errors.New(
	"no font with Hangul was found. Install one (on Debian or Ubuntu: sudo apt install fonts-noto-cjk), " +
		"or set GRIDLAB_FONT to a .ttf, .otf or .ttc file")

// Typeface names such a font in gonum's cache of fonts.
const Typeface font.Typeface = "gridplot fallback"

// Load finds one, and adds it to that cache. Only the first call does any work.
func Load() error { return load() }

var load = sync.OnceValue(func() error {
	home, _ := os.UserHomeDir()
	faces, err := find(os.Getenv("GRIDLAB_FONT"), []string{
		"/usr/share/fonts", "/usr/local/share/fonts", filepath.Join(home, ".local/share/fonts"),
		filepath.Join(home, ".fonts"),
		"/System/Library/Fonts", "/Library/Fonts", filepath.Join(home, "Library/Fonts"),
		"/mnt/c/Windows/Fonts", `C:\Windows\Fonts`, // the first is how WSL sees the second
	})
	font.DefaultCache.Add(faces)
	return err
})

// usual lists the regular and the bold file of the fonts that systems come with, best first.
var usual = [][2]string{
	{"notosanscjk-regular.ttc", "notosanscjk-bold.ttc"},
	{"notosanscjkkr-regular.otf", "notosanscjkkr-bold.otf"},
	{"applesdgothicneo.ttc", "applesdgothicneo.ttc"},
	{"malgun.ttf", "malgunbd.ttf"},
	{"nanumgothic.ttf", "nanumgothicbold.ttf"},
}

// find returns the chosen font, or else a usual one in the folders, or else whichever fontconfig knows.
func find(chosen string, folders []string) (font.Collection, error) {
	if chosen != "" {
		faces, err := open(chosen, chosen)
		if err != nil {
			err = fmt.Errorf("GRIDLAB_FONT: %w", err)
		}
		return faces, err
	}
	paths := map[string]string{}
	for _, folder := range folders {
		_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error {
			paths[strings.ToLower(filepath.Base(name))] = filepath.Join(folder, name)
			return nil
		})
	}
	for _, files := range usual {
		if faces, err := open(paths[files[0]], paths[files[1]]); err == nil {
			return faces, nil
		}
	}
	known, _ := exec.Command("fc-list", "--format=%{file}\n", ":lang=ko:outline=true").Output()
	for line := range strings.Lines(string(known)) {
		if faces, err := open(strings.TrimSuffix(line, "\n"), ""); err == nil {
			return faces, nil
		}
	}
	return nil, ErrNoFont
}

// open reads a regular font, and its bold if there is one.
func open(regular, bold string) (font.Collection, error) {
	face, err := openFace(regular, "Regular")
	if err != nil {
		return nil, err
	}
	faces := font.Collection{{Font: font.Font{Typeface: Typeface}, Face: face}}
	if face, err := openFace(bold, "Bold"); err == nil {
		faces = append(faces, font.Face{Font: font.Font{Typeface: Typeface, Weight: xfont.WeightBold}, Face: face})
	}
	return faces, nil
}

// openFace returns the file's face that best has the style, and Korean forms of Chinese characters.
func openFace(path, style string) (best *sfnt.Font, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	collection, err := sfnt.ParseCollection(data)
	if err != nil {
		return nil, fmt.Errorf("%s is not a TrueType or OpenType font: %w", path, err)
	}
	bestScore := -1
	for i := range collection.NumFonts() {
		face, err := collection.Font(i)
		if err != nil || !draws(face, '한') {
			continue
		}
		name, _ := face.Name(nil, sfnt.NameIDPostScript)
		score := 0
		if strings.HasSuffix(name, "-"+style) {
			score += 2
		}
		if strings.Contains(name, "kr-") {
			score++
		}
		if score > bestScore {
			best, bestScore = face, score
		}
	}
	if best == nil {
		return nil, fmt.Errorf("%s has no Hangul", path)
	}
	return best, nil
}

func draws(face *sfnt.Font, r rune) bool {
	glyph, _ := face.GlyphIndex(nil, r)
	outline, _ := face.LoadGlyph(nil, glyph, 1<<10, nil)
	return glyph != 0 && len(outline) > 0
}
