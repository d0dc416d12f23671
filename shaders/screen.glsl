// Light is summed in linear space. Every shader then writes the colour as the screen will show it.

// A gentle film curve, in which very bright colours pale, followed by the sRGB curve to within a few levels.
vec3 to_screen(vec3 light) {
    light += 0.06 * max(max(light.r, max(light.g, light.b)) - 0.8, 0.0);
    vec3 squared = light * light;
    vec3 root = sqrt(light * inversesqrt(sqrt(1.0 + squared * squared)));
    vec3 dark = (1.0 - root) * (1.0 - root);
    return root * (1.0 + (1.0 - root) * (0.13 - 0.3 * dark * dark));
}

// What is brighter than white is kept, for the glow round it.
vec3 glowing_on_screen(vec3 light) {
    return to_screen(light) + 0.35 * max(light - 1.0, 0.0);
}

vec3 to_linear(vec3 shown) {
    return shown * (shown * (shown * 0.305306 + 0.682171) + 0.012523);
}
