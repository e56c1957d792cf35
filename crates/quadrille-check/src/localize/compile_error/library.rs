//! The keywords and library names that beginners use, and the headers that declare them.

use crate::source::SourceLanguage;

/// Headers, each with names that it declares.
type Headers = &'static [(&'static str, &'static str)];

const C: Headers = &[
    (
        "stdio.h",
        "printf scanf puts gets fgets getchar putchar sprintf sscanf fprintf fscanf freopen fflush EOF FILE stdin stdout stderr NULL",
    ),
    ("stdlib.h", "malloc calloc realloc free exit abs atoi atof qsort rand srand system"),
    (
        "string.h",
        "strlen strcpy strncpy strcat strcmp strncmp strchr strstr strtok memset memcpy memcmp",
    ),
    ("math.h", "sqrt pow fabs floor ceil round sin cos log10"),
    ("ctype.h", "isdigit isalpha isalnum isspace isupper islower toupper tolower"),
    ("limits.h", "INT_MAX INT_MIN LONG_MAX LLONG_MAX LLONG_MIN"),
    ("float.h", "FLT_MAX FLT_MIN DBL_MAX DBL_MIN"),
    ("stdint.h", "int32_t int64_t uint8_t uint32_t uint64_t"),
    ("assert.h", "assert"),
];

const ONLY_C: Headers = &[("stdbool.h", "bool true false")];

const ONLY_CPP: Headers = &[
    ("iostream", "cin cout cerr endl ios"),
    ("iomanip", "setw setfill setprecision"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("string", "string getline to_string stoi"),
    (
        "algorithm",
        "sort min max swap reverse fill find unique lower_bound upper_bound next_permutation max_element min_element",
    ),
    ("numeric", "accumulate iota"),
    ("utility", "pair make_pair"),
    ("vector", "vector"),
    ("queue", "queue priority_queue"),
    ("deque", "deque"),
    ("stack", "stack"),
    ("map", "map multimap"),
    ("set", "set multiset"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
    ("bitset", "bitset"),
];

const JAVA: Headers = &[
    (
        "java.util.*",
        "Scanner Arrays List ArrayList LinkedList Map HashMap TreeMap Set HashSet TreeSet Queue Deque ArrayDeque PriorityQueue Stack Collections Comparator StringTokenizer",
    ),
    (
        "java.io.*",
        "BufferedReader InputStreamReader PrintWriter BufferedWriter OutputStreamWriter IOException StreamTokenizer",
    ),
    ("java.math.*", "BigInteger BigDecimal"),
];

pub(super) const TYPES: [&str; 11] = [
    "int", "long", "short", "char", "float", "double", "unsigned", "void", "bool", "boolean",
    "String",
];

const KEYWORDS: &str = "return while else break continue switch case default const static struct typedef sizeof for if do";

const CPP_WORDS: &str = "true false using namespace std size push_back pop_back push pop front empty begin end first second";

const JAVA_WORDS: &str = "true false null System Math Integer println print printf length size nextInt nextLine nextLong nextDouble hasNext hasNextInt charAt equals parseInt";

pub(super) fn headers(
    language: SourceLanguage,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let tables = match language {
        SourceLanguage::C => [C, ONLY_C],
        SourceLanguage::Cpp => [ONLY_CPP, C],
        _ => [JAVA, &[]],
    };
    tables.into_iter().flatten().copied()
}

/// The header or the package that declares `name`.
pub(super) fn header_of(name: &str, language: SourceLanguage) -> Option<&'static str> {
    let declares = |(_, names): &(_, &str)| names.split(' ').any(|known| known == name);
    headers(language).find(declares).map(|(header, _)| header)
}

/// The headers that declare any of `names`.
pub(super) fn headers_for(names: &[&str], language: SourceLanguage) -> Vec<&'static str> {
    let is_needed = |(_, known): &(_, &str)| known.split(' ').any(|name| names.contains(&name));
    headers(language).filter(is_needed).map(|(header, _)| header).collect()
}

/// The line that brings a header or a package in.
pub(super) fn inclusion(header: &str, language: SourceLanguage) -> String {
    if language == SourceLanguage::Java {
        format!("import {header};")
    } else {
        format!("#include <{header}>")
    }
}

/// The words that a program may use without declaring them.
pub(super) fn words(language: SourceLanguage) -> impl Iterator<Item = &'static str> {
    let own = match language {
        SourceLanguage::Java => JAVA_WORDS,
        SourceLanguage::Cpp => CPP_WORDS,
        _ => "",
    };
    let lists = headers(language).map(|(_, names)| names).chain([KEYWORDS, own]);
    lists.flat_map(str::split_whitespace).chain(TYPES)
}
