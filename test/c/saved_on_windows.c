/* Saved with a byte order mark, CR LF and no last line break. */
#include <stdio.h>
#define TWO \
    2 // a comment that goes on \
    + 1
int main(void)
{
    printf("café"[3] ? "%d %d \
end\n" : "", TWO, __LINE__);
}