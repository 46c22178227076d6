// Whole screens, kept as text in tests/fixtures/screens. With SOKOTTY_WRITE_GOLDEN=1 the files are
// written instead; read their diff like code.
#pragma once
#include "cells/cell_buffer.h"

namespace sokotty::test {

/// Compares the characters, and below them a letter for the style of each cell.
void check_golden(const std::string& name, const CellBuffer& screen);

} // namespace sokotty::test
