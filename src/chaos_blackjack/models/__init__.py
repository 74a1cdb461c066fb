"""What the views show: QObjects that hold values and signal their changes."""
