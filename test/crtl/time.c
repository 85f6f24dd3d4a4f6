/* Dates, their text, and the clocks. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

static void show(const char *format, const struct tm *date) {
    char text[200];
    printf("%d [%s]\n", (int)strftime(text, sizeof text, format, date), text);
}

static void dates(void) {
    static const time_t moments[] = {0, -1, 951782400, 1104537599, 1230768000, 1709210096, 2147483647, -2147483647};
    for (size_t i = 0; i < sizeof moments / sizeof *moments; i++) {
        struct tm date;
        gmtime_r(&moments[i], &date);
        show("%F %T %a %b %j|%U %W %V %G %g %u %w|%C %y %e %I %l %p", &date);
        printf("%d %s", timegm(&date) == moments[i], asctime(&date));
    }
    struct tm *date = gmtime(&moments[5]);
    show("%A %B %h|%c|%x %X|%D %R %r|%z %Z|%n%t%%", date);
    show("%-d %_m %010Y %^a %8B %-j %Ey %Od %q", date);
    char small[5];
    printf("%d ", (int)strftime(small, 4, "%Y", date));
    printf("%d %g\n", (int)strftime(small, 5, "%Y", date), difftime(moments[7], moments[6]));
}

static void normalizing(void) {
    struct tm date = {.tm_year = 99, .tm_mon = 25, .tm_mday = 0, .tm_hour = -1, .tm_min = 61, .tm_sec = 3600};
    time_t moment = mktime(&date);
    printf("%lld %s", (long long)moment, ctime(&moment));
    show("%F %T %a %j %s", &date);
    show("%F %T %Z", localtime(&moment));
}

static long long nanoseconds(struct timespec t) { return t.tv_sec * 1000000000LL + t.tv_nsec; }

static void clocks(void) {
    struct timespec before, after, utc;
    struct timeval day;
    clock_t used = clock();
    clock_gettime(CLOCK_MONOTONIC, &before);
    printf("%d ", nanosleep(&(struct timespec){0, 1000000}, NULL));
    clock_gettime(CLOCK_MONOTONIC, &after);
    printf("%d %d ", nanoseconds(after) - nanoseconds(before) >= 1000000, clock() >= used);
    time_t now = time(NULL);
    gettimeofday(&day, NULL);
    printf("%d ", timespec_get(&utc, TIME_UTC));
    printf("%d %d ", now > 1700000000, llabs(day.tv_sec - now) < 60 && llabs(utc.tv_sec - now) < 60);
    printf("%d\n", nanosleep(&(struct timespec){0, -1}, NULL));
}

int main(void) {
    static char zone[] = "TZ=UTC0";
    putenv(zone);
    dates();
    normalizing();
    clocks();
    return 0;
}
