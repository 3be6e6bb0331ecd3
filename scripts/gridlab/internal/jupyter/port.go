package jupyter

import (
	"errors"
	"fmt"
	"net"
	"strconv"
	"syscall"
)

// UsualPort asks for the first free port from Jupyter's usual 8888.
const UsualPort = -1

const loopback = "127.0.0.1"

// CheckPort returns an error that says what to do, if the port cannot be used.
func CheckPort(port int) error {
	_, err := freePort(port)
	return err
}

func freePort(port int) (int, error) {
	if port == UsualPort {
		for port := 8888; port < 8938; port++ {
			if CheckPort(port) == nil {
				return port, nil
			}
		}
		port = 0
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(loopback, strconv.Itoa(port)))
	if errors.Is(err, syscall.EADDRINUSE) {
		return 0, fmt.Errorf("port %d is in use. Choose another with --port, or leave --port out to take a free one", port)
	}
	if err != nil {
		return 0, fmt.Errorf("cannot use port %d: %w\nLeave --port out to take a free one", port, err)
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}
