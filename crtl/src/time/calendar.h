/* The Gregorian calendar, extended to all years. */
#pragma once

#include <stdbool.h>
#include <time.h>

enum { HOUR = 60 * 60, DAY = 24 * HOUR, NAME_SIZE = sizeof "Wednesday" };

/* The divisor is positive. */
static inline long long floor_divide(long long a, int b) { return a / b - (a % b < 0); }
static inline int floor_modulo(long long a, int b) { return a - floor_divide(a, b) * b; }

/* The day on which a year begins, counted from the first of 1970. */
static inline long long first_day_of(long long year) {
    long long past = year - 1;
    return 365 * past + floor_divide(past, 4) - floor_divide(past, 100) + floor_divide(past, 400) - 719162;
}

static inline int days_in(long long year) { return first_day_of(year + 1) - first_day_of(year); }

static inline long long year_of(long long day) {
    enum { DAYS_IN_400_YEARS = 146097 };
    long long year = 1971 + floor_divide(day * 400, DAYS_IN_400_YEARS);
    while (first_day_of(year) > day)
        year--;
    return year;
}

static inline int weekday_of(long long day) { return floor_modulo(day + 4, 7); }

/* The month counts from 0, and may be 12. */
static inline int days_before(long long year, int month) {
    static const short in_common_year[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    return in_common_year[month] + (month > 1 && days_in(year) == 366);
}

/* What a conversion of strftime and strptime is short for, or null. */
static inline const char *spelled_out(char conversion) {
    switch (conversion) {
    case 'c': return "%a %b %e %T %Y";
    case 'D': case 'x': return "%m/%d/%y";
    case 'F': return "%Y-%m-%d";
    case 'r': return "%I:%M:%S %p";
    case 'R': return "%H:%M";
    case 'T': case 'X': return "%H:%M:%S";
    }
    return NULL;
}

/* How the clocks of a zone stand. */
struct local_time {
    int offset; /* in seconds ahead of UTC */
    bool summer;
    const char *name;
};

extern const char __pxx_day_names[7][NAME_SIZE], __pxx_month_names[12][NAME_SIZE];
extern struct tm __pxx_shared_date; /* the result of gmtime and localtime */

/* These are System's, and follow tzset. The second takes a time as the clocks show it. */
void __pxx_local_time(time_t, struct local_time *);
void __pxx_local_time_shown(time_t, struct local_time *);

/* Gives null if the year does not fit. */
struct tm *__pxx_split_moment(time_t, struct local_time, struct tm *);

/* Takes the date for UTC. Its fields may lie outside their ranges. */
time_t __pxx_join_date(const struct tm *);
