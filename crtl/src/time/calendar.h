/* The Gregorian calendar, extended to all years. */
#pragma once

/* The divisor is positive. */
static inline long long floor_divide(long long a, int b) { return a / b - (a % b < 0); }
static inline int floor_modulo(long long a, int b) { return a - floor_divide(a, b) * b; }

/* The day on which a year begins, counted from the first of 1970. */
static inline long long first_day_of(long long year) {
    long long past = year - 1;
    return 365 * past + floor_divide(past, 4) - floor_divide(past, 100) + floor_divide(past, 400) - 719162;
}

static inline int days_in(long long year) { return first_day_of(year + 1) - first_day_of(year); }
