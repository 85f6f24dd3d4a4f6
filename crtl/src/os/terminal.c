/* The kernel's attributes of a terminal are the first fields of struct termios. */
#include <errno.h>
#include <sys/ioctl.h>
#include <termios.h>

#include "../forward.h"
#include "kernel.h"

int ioctl(int fd, unsigned long request, ...) { FORWARD(request, kernel(CallIoctl, fd, request, va_arg(list, long))); }

int tcgetattr(int fd, struct termios *attributes) {
    *attributes = (struct termios){0};
    return kernel(CallIoctl, fd, TerminalGetAttributes, attributes);
}

/* The three requests that set them follow the one that gets them. */
int tcsetattr(int fd, int when, const struct termios *attributes) {
    if (when < TCSANOW || when > TCSAFLUSH)
        return __pxx_fail(EINVAL);
    return kernel(CallIoctl, fd, TerminalGetAttributes + 1 + when, attributes);
}

void cfmakeraw(struct termios *t) {
    t->c_iflag &= ~(IGNBRK | BRKINT | PARMRK | ISTRIP | INLCR | IGNCR | ICRNL | IXON);
    t->c_oflag &= ~OPOST;
    t->c_cflag = (t->c_cflag & ~(CSIZE | PARENB)) | CS8;
    t->c_lflag &= ~(ISIG | ICANON | ECHO | ECHONL | IEXTEN);
    t->c_cc[VMIN] = 1;
    t->c_cc[VTIME] = 0;
}
