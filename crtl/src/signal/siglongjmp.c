#include <setjmp.h>
#include <signal.h>

struct __jmp_buf_tag *__pxx_save_mask(sigjmp_buf context, int with_mask) {
    context->__has_mask = with_mask && sigprocmask(SIG_BLOCK, NULL, &context->__mask) == 0;
    return context;
}

void siglongjmp(sigjmp_buf context, int value) {
    if (context->__has_mask)
        sigprocmask(SIG_SETMASK, &context->__mask, NULL);
    longjmp(context, value);
}
