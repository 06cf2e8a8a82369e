// The checks of the tests that are written in C. The first that fails ends the program.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <taakit/taakit.h>

static inline void expect(bool holds, const char* what, const char* found, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: expected %s; %s\n", line, what, found);
    exit(EXIT_FAILURE);
}

/// The status has that name, and a message that holds `words`.
static inline void expectStatus(TaakitStatus status, const char* name, const char* words, int line) {
    const bool named = strcmp(taakitDiagnosticName(status.diagnostic), name) == 0;
    expect(named && strstr(status.message, words) != NULL, name, status.message, line);
}

#define EXPECT(condition) expect(condition, #condition, "it is not so", __LINE__)
#define EXPECT_OK(status) expectStatus(status, "none", "", __LINE__)
#define EXPECT_ERROR(status, name, words) expectStatus(status, name, words, __LINE__)
