#ifndef __PXX_SYS_IOCTL_H
#define __PXX_SYS_IOCTL_H

#ifdef __xtensa__
#define TIOCGWINSZ 0x80087468
#define TIOCSWINSZ 0x40087467
#define FIONREAD 0x8004667f
#define FIONBIO 0x4004667e
#else
#define TIOCGWINSZ 0x5413
#define TIOCSWINSZ 0x5414
#define FIONREAD 0x541b
#define FIONBIO 0x5421
#endif

struct winsize {
    unsigned short ws_row, ws_col, ws_xpixel, ws_ypixel;
};

int ioctl(int, unsigned long, ...);

#endif
