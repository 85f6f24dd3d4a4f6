/* What the start and the end of a program share with the rest of the library. */
#pragma once

extern char **environ;
const char *__pxx_program_name(void);

/* Set by the first stream that is used, so that a program without streams holds none of their code. */
extern void (*__pxx_settle_streams)(void);

/* Runs a command in the shell, with the child's descriptor `as` made a copy of `fd`. */
int __pxx_start_shell(const char *command, int fd, int as);
/* Gives the child's status, or -1. */
int __pxx_await(int child);

/* Replaces the last six characters of a path by random letters. */
int __pxx_randomize_name(char *path);
