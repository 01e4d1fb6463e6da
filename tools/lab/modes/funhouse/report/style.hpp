// Funhouse's part in a batch's report.
#pragma once

#include "tools/lab/report/report_style.hpp"

namespace nightshift::lab {

extern const ReportStyle funhouse_report;

}  // namespace nightshift::lab
