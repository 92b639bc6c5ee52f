"""The drills aim fault schedules and state machines at our own clients and at the reference assistant."""
