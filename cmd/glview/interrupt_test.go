//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A process is the program, running in a group of its own as a shell's job does.
type process struct {
	*exec.Cmd
	log strings.Builder
}

func start(t *testing.T, launcher string, args ...string) *process {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	p := &process{Cmd: exec.CommandContext(t.Context(), launcher, append([]string{self}, args...)...)}
	p.Env, p.Stderr = append(os.Environ(), asProgram+"=1"), &p.log
	p.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, p.Start())
	return p
}

func (p *process) signal(t *testing.T, s syscall.Signal) {
	t.Helper()
	must(t, syscall.Kill(-p.Process.Pid, s))
}

func (p *process) wantStatus(t *testing.T, want int) {
	t.Helper()
	defer time.AfterFunc(30*time.Second, func() { _ = p.Process.Kill() }).Stop()
	if err := p.Wait(); p.ProcessState.ExitCode() != want {
		t.Errorf("got %v, want status %d: %s", err, want, &p.log)
	}
}

func TestNohupProtectsARenderAndItsEncoder(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("out.mkv", 0o600))
	p := start(t, "nohup", "render", "{color: {0: red, 1: blue}}", "--size", "256x256", "-o", "out.mkv", "--ffmpeg-args", "-c:v rawvideo -pix_fmt yuv420p")
	video, err := os.Open("out.mkv")
	must(t, err)
	defer video.Close()
	_, err = video.Read(make([]byte, 1)) // ffmpeg is running, and has more than the pipe holds
	must(t, err)
	p.signal(t, syscall.SIGHUP)
	size, err := io.Copy(io.Discard, video)
	must(t, err)
	p.wantStatus(t, exitDone)
	if size < 31*256*256*3/2 {
		t.Errorf("the video has only %d bytes", size)
	}
}

func TestCtrlCStopsALoadThatWaits(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("slow.yaml", 0o600))
	for _, args := range [][]string{{"-o", "out.png"}, {"--each", "-o", "{name}.png"}} {
		p := start(t, "env", append([]string{"render", "slow.yaml"}, args...)...)
		scene, err := os.OpenFile("slow.yaml", os.O_WRONLY, 0) // waits for the program to open it
		must(t, err)
		p.signal(t, syscall.SIGINT)
		p.wantStatus(t, exitError)
		must(t, scene.Close())
	}
	wantCount(t, "*", 1)
}

func TestALongNumberedRenderStartsAndStopsAtOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	p := start(t, "env", "render", "{fps: 1000, size: [1, 1], layers: [{color: {0: red, 999999: blue}}]}", "-o", "f_%d.png")
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if first, _ := filepath.Glob("f_0.png"); first != nil {
			break
		}
	}
	p.signal(t, syscall.SIGINT)
	p.wantStatus(t, exitError)
	wantCount(t, "f_0.png", 1)
	wantCount(t, ".glview-*", 0)
}
