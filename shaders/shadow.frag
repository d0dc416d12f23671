uniform float cylinder;

varying vec4 v_local;
varying vec3 v_across;
varying vec3 v_half;

const vec3 SHADE = vec3(0.50, 0.52, 0.57);  // the room's light alone, as a share of all, on the screen's curve

void main() {
    vec3 p = abs(v_local.xyz);
    vec3 across = abs(v_across);
    float size = mix(0.5, CUP_HALF_HEIGHT, cylinder);
    float penumbra = 0.045 + 0.115 * max(v_local.w + 0.4 * size, 0.0);

    vec3 slabs = smoothstep(-1.0, 1.0, (v_half - across) / penumbra);
    float outside = length(vec2(across.x, max(across.y - v_half.y, 0.0) / v_half.z)) - v_half.x;
    float shadow = mix(slabs.x * slabs.y * slabs.z, smoothstep(-1.0, 1.0, -outside / penumbra), cylinder);
    shadow *= clamp(v_local.w / size + 1.5, 0.0, 1.0);

    // Close by, the caster also hides the room: that is the contact shadow.
    vec3 beyond = mix(p - 0.38, vec3(length(p.xy) - CUP_OUTER_RADIUS + 0.14, 0.0, p.z - CUP_HALF_HEIGHT + 0.12), cylinder);
    float gap = max(length(max(beyond, 0.0)) - 0.12, 0.0);
    float near = max(1.0 - gap / mix(0.62, 1.5, cylinder), 0.0);
    near *= near;
    float contact = near * (0.22 + 0.42 * near * near);

    gl_FragColor = vec4(mix(vec3(1.0), SHADE, shadow) * (1.0 - contact), 1.0);
}
