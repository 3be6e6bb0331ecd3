package course

// SetupCell is the shortest first cell with which a notebook can use gridlib.
// GRIDLAB_COURSE is set by gridlab; a stock GoNB has only GONB_DIR, the
// notebook's folder. GOWORK=off keeps a go.work above the course out of it.
const SetupCell = `!*rm -f go.work && go work init . ` +
	`"$(cd "${GRIDLAB_COURSE:-$GONB_DIR}" && GOWORK=off go list -m -f '{{.Dir}}')"
%noautoget
import (
	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/show"
)`
