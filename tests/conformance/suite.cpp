// The whole suite as one unit, which compiles several times as fast as its files one by one.
#include "suite.hpp"

#include "capture.cpp"
#include "lifetimes.cpp"
#include "random_frames.cpp"
#include "refusals.cpp"
#include "threads.cpp"
#ifndef DEVICE_IS_UNWATCHED
#include "watched.cpp"
#endif
#ifdef SHOT_IS_PLAIN
#include "pictures.cpp"
#endif
