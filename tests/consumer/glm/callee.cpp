#include <taakit/view.hpp>

float secondJitterX() {
    taakit::View view;
    taakit::Frame frame;
    for (int i = 0; i < 3; ++i) frame = view.begin({.size = {200, 100}});
    return frame.jitter.x;
}
