#include <stdio.h>

static const char *classify(unsigned n)
{
    switch (n) {
    case 0:
        return "zero";
    case 1 ... 9:
    case 20:
        return "small";
    case 0x7FFFFFF0 ... 0x80000010:
        return "middle";
    default:
        break;
    case -1:
        return "last";
    }
    return "other";
}

static int unrolled(int count)
{
    int done = 0, rounds = (count + 2) / 3;
    switch (count % 3) {
        int skipped;
    case 0:
        do {
            done++;
            __attribute__((fallthrough));
        case 2:
            skipped = 1;
            done += skipped;
        case 1:
            done++;
        } while (--rounds);
    }
    return done;
}

static int interpret(const char *code)
{
    static void *const table[] = { &&increment, &&twice, &&stop };
    static const int offsets[] = { 0, &&twice - &&increment };
    int value = 1;
    goto *(&&increment + offsets[*code++ - '0']);
increment:
    value++;
    goto *table[*code++ - '0'];
twice:
    value *= 2;
    goto *table[*code++ - '0'];
stop:
    return value;
}

static int say(int n)
{
    printf("<%d>", n);
    return n;
}

int main(void)
{
    printf("%s %s %s %s %s\n", classify(0), classify(7), classify(0x80000005), classify(-1), classify(15));
    printf("%d %d %d\n", unrolled(7), unrolled(9), interpret("101102"));
    for (int i = 0; i < 6; i++) {
        switch ((long long)i << 32) {
        case 1LL << 32:
            continue;
        case 4LL << 32:
            goto out;
        }
        do {
            if (i == 2)
                continue;
            say(i);
        } while (0);
    }
out:
    if (0) {
    inside:
        say(9);
    } else
        goto inside;
    printf(" %d\n", (say(0) && say(1)) || (say(2), say(0)) || !say(3));
    say(1) ? (void)say(4) : (void)say(5);
    printf(" %d\n", say(6) ?: say(7));
}
