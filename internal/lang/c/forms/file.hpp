#include <cstdio>
#include <istream>

// Stands in for a file's stream. It uses the standard streams, whatever the path.
struct gridlab_file : private std::streambuf, std::iostream {
    template <class... Path> explicit gridlab_file(Path...) : std::iostream(this) {}
    template <class... Path> void open(Path...) {}
    bool is_open() const { return true; }
    void close() {}

private:
    char held = 0;
    int overflow(int c) override { return std::putchar(c); }
    int underflow() override {
        const int c = std::getchar();
        held = static_cast<char>(c);
        setg(&held, &held, &held + (c != EOF));
        return c;
    }
};
