// What follows a C++ program: the parts of the recorder that need the standard library.
#include <exception>

void *operator new[](gl_size size) { return gl_malloc(size); }
void operator delete[](void *block) noexcept { gl_free(block); }
void operator delete[](void *block, gl_size) noexcept { gl_free(block); }

static const char *gl_what() {
    try {
        if (std::current_exception()) throw;
    } catch (const std::exception &e) {
        return e.what();
    } catch (...) {
    }
    return "exception";
}

__attribute__((constructor)) static void gl_last() {
    gl_exception = gl_what;
    std::set_terminate([] { gl_crash(gl_what()); });
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    gl_flush = [] { std::cout.flush(); };
#endif
}
