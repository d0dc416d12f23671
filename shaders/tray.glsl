// The pieces are drawn without a depth buffer, so what the tray hides is worked out from its plan.

// Where the line from a point to the eye crosses the height of the tray's rim.
vec2 at_rim(vec3 point, vec3 eye) {
    return mix(point.xy, eye.xy, (RIM_HEIGHT - point.z) / (eye.z - point.z));
}

// 1 where the rim or a rail lies at that place, and 0 elsewhere.
float on_rim(vec2 place) {
    vec2 p = abs(place);
    float octagon = max(max(p.x, p.y), 0.70711 * (p.x + p.y));
    float rail = max(p.x - RAIL.x, abs(p.y - RAIL.z) - RAIL.y);
    float outside = max(RIM_INRADIUS - octagon, min(octagon - TRAY_OUTER_INRADIUS, rail));
    return clamp(0.5 - 36.0 * outside, 0.0, 1.0);
}
