/* Local time by a rule in TZ and by a zone's file, and dates from text. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define COUNT(array) (int)(sizeof array / sizeof *array)

static void show(const struct tm *date) {
    char text[64];
    strftime(text, sizeof text, "%F %T %Z %z", date);
    printf("%s %d\n", text, date->tm_isdst);
}

static void use_zone(const char *zone) {
    static char entry[4200];
    snprintf(entry, sizeof entry, "TZ=%s", zone);
    putenv(entry);
    tzset();
}

/* Prints each hour of two years at which the clocks have just changed. */
static void show_changes(void) {
    long offset = 1;
    for (time_t moment = 1672531200; moment < 1735689600; moment += 7 * 86400) {
        if (localtime(&moment)->tm_gmtoff == offset)
            continue;
        time_t first = moment;
        for (time_t step = 128 * 3600, earlier; step >= 3600 && offset != 1; step /= 2)
            if (earlier = first - step, localtime(&earlier)->tm_gmtoff != offset)
                first = earlier;
        struct tm date = *localtime(&first);
        offset = date.tm_gmtoff;
        printf("%d ", mktime(&date) == first);
        show(&date);
    }
}

static void rules(void) {
    static const char *const zones[] = {
        "CET-1CEST,M3.5.0,M10.5.0/3", "<+0530>-5:30", "NZST-12NZDT,M9.5.0,M4.1.0/3", "AAA3BBB1,J60/-1,300/25",
    };
    for (int i = 0; i < COUNT(zones); i++) {
        use_zone(zones[i]);
        printf("%s %s %ld %d\n", tzname[0], tzname[1], timezone, daylight);
        show_changes();
    }
    use_zone(zones[0]);
    for (int season = -1; season <= 1; season++) {
        struct tm skipped = {0, 30, 2, 31, 2, 124, .tm_isdst = season}, july = {0, 0, 12, 1, 6, 124, .tm_isdst = season};
        mktime(&skipped), show(&skipped);
        mktime(&july), show(&july);
    }
}

static void put_number(FILE *f, int size, long long n) {
    while (size-- > 0)
        putc(n >> 8 * size & 0xff, f);
}

/* A zone that began as ONE, was TWO in summer time from the moment 1000, and has followed its rule since 90000. */
static void zone_file(void) {
    char path[4200];
    FILE *f = fopen(strcat(getcwd(path, 4096), "/zone"), "w");
    for (int size = 4; size <= 8; size += 4) {
        fwrite((char[32]){"TZif2"}, 1, 32, f);
        put_number(f, 4, 2), put_number(f, 4, 2), put_number(f, 4, 8);
        put_number(f, size, 1000), put_number(f, size, 90000), put_number(f, 2, 0x0100);
        put_number(f, 4, -3600), put_number(f, 2, 0), put_number(f, 4, 5400), put_number(f, 2, 0x0104);
        fwrite("ONE\0TWO", 1, 8, f);
    }
    fputs("\nONE1TWO-1:30,M5.1.1,M6.2.2\n", f);
    fclose(f);
    use_zone(path);
    static const time_t moments[] = {999, 1000, 89999, 90000};
    for (int i = 0; i < COUNT(moments); i++)
        show(localtime(&moments[i]));
    show_changes();
    remove(path);
}

static void parsing(void) {
    static const char *const cases[][2] = {
        {"%c", "Thu Feb 29 12:34:56 2024 rest"}, {"%F %R%z", "1999-12-31 23:59-01:30"}, {"%d %B %y", " 5  marCH 68"},
        {"%D %r", "7/4/76 12:01:02 am"}, {"%Y%m%d%H%M", "202103041506"}, {"%Y %j", "2020 366"}, {"%C%y %I%p", "1805 3PM"},
        {"%A, %u%%", "Monday, 7%"}, {"%H:%M", "24:00"}, {"%b", "Foo"}, {"%Y-", "2000"}, {"%d", "45"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct tm t = {.tm_mday = 1};
        const char *rest = strptime(cases[i][1], cases[i][0], &t);
        if (rest)
            printf("%d-%d-%d %d:%d:%d %d %d %ld [%s]\n", t.tm_year, t.tm_mon, t.tm_mday, t.tm_hour, t.tm_min, t.tm_sec,
                   t.tm_wday, t.tm_yday, t.tm_gmtoff, rest);
        else
            puts("refused");
    }
}

int main(void) {
    rules();
    zone_file();
    parsing();
    return 0;
}
