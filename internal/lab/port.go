package lab

import (
	"errors"
	"fmt"
	"net"
	"strconv"
	"syscall"
	"time"

	"example.com/gridlab/internal/lab/voice"
)

// UsualPort asks for the first free port from Jupyter's usual 8888.
const UsualPort = -1

const loopback = "127.0.0.1"

// FreePort returns the port to listen on, given a number, 0 for any, or
// [UsualPort]. If it cannot be used, the error says what to do.
func FreePort(port int) (int, error) {
	if port == UsualPort {
		for port := 8888; port < 8938; port++ {
			if _, err := FreePort(port); err == nil {
				return port, nil
			}
		}
		port = 0
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(loopback, strconv.Itoa(port)))
	if errors.Is(err, syscall.EADDRINUSE) {
		return 0, voice.Errorf("port %d is in use. Choose another with --port, or leave --port out to take a free one",
			"%d번 포트는 사용 중입니다. --port로 다른 번호를 고르거나, --port를 빼면 빈 포트를 찾습니다", port)
	}
	if err != nil {
		return 0, voice.Errorf("cannot use port %d: %w\nLeave --port out to take a free one",
			"%d번 포트를 쓸 수 없습니다: %w\n--port를 빼면 빈 포트를 찾습니다", port, err)
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

// Ask returns the HTTP status with which a Jupyter on the port answers the token,
// or 0 if none does. The request is written by hand, because net/http would
// bring in TLS, and 4 MB with it.
func Ask(port int, token string) (status int) {
	address := net.JoinHostPort(loopback, strconv.Itoa(port))
	conn, err := net.DialTimeout("tcp", address, 2*time.Second)
	if err != nil {
		return 0
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(2 * time.Second))
	fmt.Fprintf(conn, "GET /api/status HTTP/1.0\r\nHost: %s\r\nAuthorization: token %s\r\n\r\n", address, token)
	_, _ = fmt.Fscan(conn, new(string), &status) // the protocol comes first
	return status
}
