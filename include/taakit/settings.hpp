// `Settings` and `Conventions` alone, for the part of an engine that chooses them, such as its options menu.
#pragma once

#include "core/settings.hpp"
