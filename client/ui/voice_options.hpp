// The part of the options' VOICE page that depends on the machine: the devices, a test and a meter.
#pragma once

#include "client/ui/context.hpp"
#include "client/ui/page.hpp"

namespace nightshift::ui {

// `area` is that of the first row, and `indent` that of its value. `testing` must outlive the page.
void add_microphone_rows(Page& page, const Style& style, const audio::SpeechStatus& speech,
                         const audio::MicrophoneOptions& options, Rect area, float indent,
                         bool& testing);

}  // namespace nightshift::ui
