"""From a trace to a picture. A scene describes the picture once, and every format draws that."""
