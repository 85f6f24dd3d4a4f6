#include <pthread.h>
#include <stdio.h>
#include <string.h>

const char *greet(const char *);
int add(int), choose(int), quotient(const char *, const char *), survives(void (*)(int));
double scale(double);
void refuse(int);
extern int Calls;

static void *work(void *name) {
    int sum = 0, right = 0;
    for (int i = 1; i <= 500; i++)
        right += add(i) == (sum += i) && !strcmp(greet(name) + 12, name) && quotient("x", "1") == -1;
    return right == 500 ? name : "wrong";
}

static void relay(int n) {
    refuse(n);
    puts("not reached");
}

int main(void) {
    puts(greet("C"));
    Calls++;
    printf("%d %d %g ", choose(1), choose(3), scale(3));
    printf("%d %d %d %d\n", quotient("42", "5"), quotient("x", "1"), quotient("1", "0"), !!survives(relay));
    pthread_t threads[4];
    char *names[] = {"A", "B", "C", "D"};
    for (int i = 0; i < 4; i++)
        pthread_create(&threads[i], NULL, work, names[i]);
    for (int i = 0; i < 4; i++) {
        void *outcome;
        pthread_join(threads[i], &outcome);
        printf("%s ", (char *)outcome);
    }
    printf("%d %d\n", Calls, add(0));
    fflush(stdout);
}
