package random

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pxx/compiler"
	"pxx/test/harness"
)

var (
	count  = flag.Int("programs", 8, "how many programs to try")
	seed   = flag.Int("seed", 1, "the seed of the first")
	reduce = flag.String("reduce", "", "a folder that gets each program that fails, made small")
)

// trial is one program, in a folder of its own.
type trial struct {
	harness.Program
	dir string
}

func newTrial(t *testing.T, source string) trial {
	tr := trial{dir: t.TempDir()}
	tr.Path = filepath.Join(tr.dir, "random.pas")
	if err := os.WriteFile(tr.Path, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	return tr
}

// outcome gives all that a build prints, or what went wrong.
func outcome(command []string, err error) string {
	if err != nil {
		return err.Error()
	}
	got, err := harness.Command{Args: command}.Succeed()
	if err != nil {
		return err.Error()
	}
	return got.Stdout + got.Stderr
}

func (tr trial) withFPC() string {
	_, err := tr.FPC(tr.dir, 0).Succeed()
	return outcome([]string{harness.Executable(tr.dir)}, err)
}

func (tr trial) withPXX(variant harness.Variant, level int) string {
	options := variant.Apply(tr.Options(level))
	options.HideWarnings, options.Jobs = true, 1
	return outcome(harness.Build(options, tr.dir))
}

// faultOfFPC matches how fpc fails to build about one valid program in a thousand. The overflow
// is in an unchecked expression that it has folded.
var faultOfFPC = regexp.MustCompile(`Internal error|Error while linking|Overflow in arithmetic operation`)

// spareSeeds is where the programs start that stand in for those.
const spareSeeds = 1 << 30

func agrees(t *testing.T, seed int) {
	program := Generate(seed)
	tr := newTrial(t, program.String())
	want := tr.withFPC()
	if faultOfFPC.MatchString(want) && seed < spareSeeds {
		agrees(t, spareSeeds+seed)
		want = tr.withPXX(harness.Variants()[0], 0) // pxx's builds must still agree with each other
	}
	for _, variant := range harness.Variants() {
		for _, level := range []int{0, 2} {
			got := tr.withPXX(variant, level)
			if got == want {
				continue
			}
			if *reduce != "" {
				Reduce(program, func(source string) bool {
					tr := newTrial(t, source)
					theirs := tr.withFPC()
					return !strings.HasPrefix(theirs, "fpc") && tr.withPXX(variant, level) != theirs
				})
				os.WriteFile(filepath.Join(*reduce, fmt.Sprintf("seed%d.pas", seed)), []byte(program.String()), 0o666)
			}
			t.Fatalf("%s at -O%d gives\n%.700s\nand fpc\n%.700s", variant.Name, level, got, want)
		}
	}
}

func TestProgramsAgreeWithFPC(t *testing.T) {
	harness.Need(t, harness.FPC)
	for i := range *count {
		t.Run(fmt.Sprint(*seed+i), func(t *testing.T) {
			t.Parallel()
			agrees(t, *seed+i)
		})
	}
}

func TestReducerKeepsWhatMatters(t *testing.T) {
	program := Generate(1)
	whole := program.String()
	builds := func(source string) bool {
		return compiler.Compile(compiler.Options{Source: newTrial(t, source).Path, CheckOnly: true}).Status == compiler.StatusOK
	}
	Reduce(program, func(source string) bool { return strings.Contains(source, "finally") && builds(source) })
	small := program.String()
	if strings.Count(whole, "finally") < 2 || strings.Count(small, "finally") != 1 {
		t.Errorf("of %d finally parts, %d are left", strings.Count(whole, "finally"), strings.Count(small, "finally"))
	}
	if len(small) > len(prelude)+len(whole)/4 {
		t.Errorf("%d bytes of %d are left", len(small), len(whole))
	}
}
