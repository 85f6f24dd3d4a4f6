#ifndef __PXX_UNISTD_H
#define __PXX_UNISTD_H

#include <sys/types.h>

typedef __INTPTR_TYPE__ intptr_t;

#define _POSIX_VERSION 200809L

#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2

#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4

#define _SC_CLK_TCK 2
#define _SC_OPEN_MAX 4
#define _SC_PAGESIZE 30
#define _SC_PAGE_SIZE _SC_PAGESIZE
#define _SC_NPROCESSORS_CONF 83
#define _SC_NPROCESSORS_ONLN 84

ssize_t read(int, void *, size_t);
ssize_t write(int, const void *, size_t);
ssize_t pread(int, void *, size_t, off_t) __PXX_WIDE(pread64);
ssize_t pwrite(int, const void *, size_t, off_t) __PXX_WIDE(pwrite64);
off_t lseek(int, off_t, int) __PXX_WIDE(lseek64);
int close(int);
int dup(int);
int dup2(int, int);
int pipe(int[2]);
int pipe2(int[2], int);
int isatty(int);
int fsync(int);
int fdatasync(int);
int ftruncate(int, off_t) __PXX_WIDE(ftruncate64);
int fchown(int, uid_t, gid_t);

int access(const char *, int);
int unlink(const char *);
int unlinkat(int, const char *, int);
int rmdir(const char *);
int link(const char *, const char *);
int symlink(const char *, const char *);
ssize_t readlink(const char *, char *, size_t);
int truncate(const char *, off_t) __PXX_WIDE(truncate64);
int chown(const char *, uid_t, gid_t);
int chdir(const char *);
int fchdir(int);
char *getcwd(char *, size_t);

extern char **environ;
pid_t fork(void);
int execve(const char *, char *const[], char *const[]);
int execv(const char *, char *const[]);
int execvp(const char *, char *const[]);
int execl(const char *, const char *, ...);
int execlp(const char *, const char *, ...);
void _exit(int) __PXX_NORETURN;
pid_t getpid(void);
pid_t getppid(void);
uid_t getuid(void);
uid_t geteuid(void);
gid_t getgid(void);
gid_t getegid(void);
int gethostname(char *, size_t);
long sysconf(int);
int getpagesize(void);

unsigned sleep(unsigned);
int usleep(useconds_t);
unsigned alarm(unsigned);
int pause(void);

extern char *optarg;
extern int optind, opterr, optopt;
int getopt(int, char *const[], const char *);

#endif
