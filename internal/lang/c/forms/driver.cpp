// For each input, calls the reader's function and prints its answer. See lang.Call.
#include <iostream>
#include <string>
#include <vector>

namespace gridlab_driver {
using Table = std::vector<std::vector<int>>;

Table read_table(int rows, int cols) {
    Table table(rows, std::vector<int>(cols));
    for (auto& row : table)
        for (auto& cell : row) std::cin >> cell;
    return table;
}

template <class T> void write_value(const T& value) { std::cout << value << ' '; }

inline void write_value(const std::string& value) { std::cout << '"' << value << "\" "; }

template <class T> void write_value(const std::vector<T>& values) {
    for (const auto& value : values) write_value(value);
    std::cout << '\n';
}

// In "call(), answer", this prints what the call returns. If that is void, the built-in comma does nothing.
struct Answer {};
template <class T> Answer operator,(const T& value, Answer) {
    std::cout.clear();
    write_value(value);
    return {};
}

void drive(int rows) {
    const std::string header = "GRIDLAB_HEADER", answer = "GRIDLAB_ANSWER";
    int cols = rows, param = 0;
    if (header.find("cols") != std::string::npos) std::cin >> cols;
    if (header.find("param") != std::string::npos) std::cin >> param;
    Table grid = read_table(rows, cols);
    Table lines = read_table(GRIDLAB_LINE_LENGTH > 0 ? param : 0, GRIDLAB_LINE_LENGTH);
    if (answer != "printed") std::cout.setstate(std::ios::failbit);
    (void)(GRIDLAB_FUNCTION(GRIDLAB_ARGUMENTS), Answer{});
    std::cout.clear();
    if (answer == "grid") write_value(grid);
}
}  // namespace gridlab_driver

signed main() {
    for (int rows = 0; std::cin >> rows;) gridlab_driver::drive(rows);
}
