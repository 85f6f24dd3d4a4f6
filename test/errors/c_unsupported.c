/* test: differs gcc has these extensions */
static inline void unused(void) { __asm__("nop"); }
static inline void used(void) { __asm__("nop"); } /* error: inline assembler is not supported */

void assembler(void) { used(); }

double complex_number(double _Complex *z)
{
    return *z * 2; /* error: computing with _Complex is not supported */
}

int wide(int n)
{
    return (__int128)n >> 64; /* error: computing with __int128 is not supported */
}

typedef int vector __attribute__((vector_size(16)));
void vectors(vector *v) { *v += 1; } /* error: computing with a vector type is not supported */
