#ifndef __PXX_STDIO_H
#define __PXX_STDIO_H

#include <pxx/types.h>

typedef struct _IO_FILE FILE;
typedef __builtin_va_list va_list;
typedef __ssize_t ssize_t;
typedef __off_t off_t;
typedef struct {
    off_t __offset;
    int __state[2];
} fpos_t;

#define EOF (-1)
#define BUFSIZ 8192
#define FILENAME_MAX 4096
#define FOPEN_MAX 16
#define TMP_MAX 238328
#define L_tmpnam 20
#define P_tmpdir "/tmp"
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2

extern FILE *stdin, *stdout, *stderr;
#define stdin stdin
#define stdout stdout
#define stderr stderr

int remove(const char *);
int rename(const char *, const char *);
FILE *tmpfile(void) __PXX_WIDE(tmpfile64);
char *tmpnam(char *);

FILE *fopen(const char *, const char *) __PXX_WIDE(fopen64);
FILE *freopen(const char *, const char *, FILE *) __PXX_WIDE(freopen64);
FILE *fdopen(int, const char *);
FILE *fmemopen(void *, size_t, const char *);
FILE *open_memstream(char **, size_t *);
FILE *popen(const char *, const char *);
int pclose(FILE *);
int fclose(FILE *);
int fflush(FILE *);
int fileno(FILE *);
int setvbuf(FILE *, char *, int, size_t);
void setbuf(FILE *, char *);
void setlinebuf(FILE *);

int printf(const char *, ...) __PXX_PRINTF(1, 2);
int fprintf(FILE *, const char *, ...) __PXX_PRINTF(2, 3);
int dprintf(int, const char *, ...) __PXX_PRINTF(2, 3);
int sprintf(char *, const char *, ...) __PXX_PRINTF(2, 3);
int snprintf(char *, size_t, const char *, ...) __PXX_PRINTF(3, 4);
int asprintf(char **, const char *, ...) __PXX_PRINTF(2, 3);
int vprintf(const char *, va_list);
int vfprintf(FILE *, const char *, va_list);
int vdprintf(int, const char *, va_list);
int vsprintf(char *, const char *, va_list);
int vsnprintf(char *, size_t, const char *, va_list);
int vasprintf(char **, const char *, va_list);

int scanf(const char *, ...) __PXX_SCANF(1, 2);
int fscanf(FILE *, const char *, ...) __PXX_SCANF(2, 3);
int sscanf(const char *, const char *, ...) __PXX_SCANF(2, 3);
int vscanf(const char *, va_list);
int vfscanf(FILE *, const char *, va_list);
int vsscanf(const char *, const char *, va_list);

int fgetc(FILE *);
int getc(FILE *);
int getchar(void);
int ungetc(int, FILE *);
char *fgets(char *, int, FILE *);
ssize_t getline(char **, size_t *, FILE *);
ssize_t getdelim(char **, size_t *, int, FILE *);
size_t fread(void *, size_t, size_t, FILE *);

int fputc(int, FILE *);
int putc(int, FILE *);
int putchar(int);
int fputs(const char *, FILE *);
int puts(const char *);
size_t fwrite(const void *, size_t, size_t, FILE *);
void perror(const char *);

int fseek(FILE *, long, int);
int fseeko(FILE *, off_t, int) __PXX_WIDE(fseeko64);
long ftell(FILE *);
off_t ftello(FILE *) __PXX_WIDE(ftello64);
int fgetpos(FILE *, fpos_t *) __PXX_WIDE(fgetpos64);
int fsetpos(FILE *, const fpos_t *) __PXX_WIDE(fsetpos64);
void rewind(FILE *);

int feof(FILE *);
int ferror(FILE *);
void clearerr(FILE *);

void flockfile(FILE *);
int ftrylockfile(FILE *);
void funlockfile(FILE *);
int getc_unlocked(FILE *);
int getchar_unlocked(void);
int putc_unlocked(int, FILE *);
int putchar_unlocked(int);

#endif
