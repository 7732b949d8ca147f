// Plays a LeetCode `Solution` against the judge. What the solution prints goes to stderr.

#include <unistd.h>

// LeetCode includes all of the standard library. Only GCC has one header for that.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>
#endif

using namespace std;

// As on LeetCode, AddressSanitizer watches the solution. A leak is no fault there.
extern "C" const char* __asan_default_options() { return "detect_leaks=0:quarantine_size_mb=4"; }

// The judge shows the end of stderr, so a report ends with its summary and not with a table of bytes.
extern "C" void __sanitizer_report_error_summary(const char* summary) {
    fprintf(stderr, "%s\n", summary);
    _exit(1);
}

class Master {
public:
    // Before any of the solution's own initialisers, which may print.
    static inline FILE* const judge = [] {
        FILE* const copy = fdopen(dup(1), "w");
        dup2(2, 1);
        setvbuf(stdout, nullptr, _IONBF, 0);
        return copy;
    }();

    static vector<string> read_words() {
        vector<string> words(stoul(read_item()));
        read_item();
        generate(words.begin(), words.end(), read_item);
        return words;
    }

    int guess(const string& word) const {
        const bool is_word = !word.empty() && word.size() <= 16 &&
                             word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == string::npos;
        // The other is longer than the words of any list, so the reply to it is -1.
        fprintf(judge, "%s\n", is_word ? word.c_str() : "notalowercaseword");
        fflush(judge);
        return stoi(read_item());
    }

private:
    static string read_item() {
        char item[32];
        if (scanf("%31s", item) != 1) exit(0);
        return item;
    }
};

#define main solution_main
#include "solution.cpp"
#undef main

// Not `int`, which some solutions redefine.
signed main() {
    auto words = Master::read_words();
    Master master;
    (new Solution())->findSecretWord(words, master);
}
